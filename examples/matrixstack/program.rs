//! The calls that a program is made of, and how each reads and runs.

use picklab::glam::Mat4;
use picklab::{gl, palette};

/// GL promises a stack this deep, and the example uses two places itself.
const DEEPEST: i32 = 30;

#[derive(Clone, Copy)]
pub enum Call {
    Push,
    Pop,
    Translate([f32; 3]),
    Rotate([f32; 4]),
    Scale([f32; 3]),
    Square,
}

impl Call {
    pub fn numbers(&mut self) -> &mut [f32] {
        match self {
            Self::Translate(numbers) | Self::Scale(numbers) => numbers,
            Self::Rotate(numbers) => numbers,
            _ => &mut [],
        }
    }

    pub fn text(mut self) -> String {
        let name = match self {
            Self::Push => "PushMatrix",
            Self::Pop => "PopMatrix",
            Self::Translate(_) => "Translatef",
            Self::Rotate(_) => "Rotatef",
            Self::Scale(_) => "Scalef",
            Self::Square => "draw_square",
        };
        let numbers: Vec<String> =
            self.numbers().iter().map(|n| format!("{:.1}", n + 0.0)).collect();
        format!("{name}({})", numbers.join(", "))
    }

    /// Which of the numbers is written in this column of the text.
    pub fn number_at(mut self, column: usize) -> Option<usize> {
        let text = self.text();
        let (_, arguments) = text.get(..column)?.split_once('(')?;
        Some(arguments.matches(',').count()).filter(|&index| index < self.numbers().len())
    }
}

/// What GL reported after the last line that ran.
pub struct Outcome {
    /// Top first.
    pub stack: Vec<Mat4>,
    /// Lines that GL would have refused: a pop with nothing pushed, or a push on a full stack.
    pub refused: Vec<usize>,
}

/// Makes the calls for real, then `after`. Each square's name is the number of its line.
pub fn run(calls: &[Call], after: impl FnOnce()) -> Outcome {
    gl::PushMatrix();
    let (mut depth, mut squares, mut refused) = (1, 0, Vec::new());
    for (line, &call) in calls.iter().enumerate() {
        match call {
            Call::Push if depth < DEEPEST => {
                gl::PushMatrix();
                depth += 1;
            }
            Call::Pop if depth > 1 => {
                gl::PopMatrix();
                depth -= 1;
            }
            Call::Push | Call::Pop => refused.push(line),
            Call::Translate([x, y, z]) => gl::Translatef(x, y, z),
            Call::Rotate([degrees, x, y, z]) => gl::Rotatef(degrees, x, y, z),
            Call::Scale([x, y, z]) => gl::Scalef(x, y, z),
            Call::Square => {
                gl::LoadName(line as u32);
                gl::color([palette::LILAC, palette::GOLD, palette::MIST][squares % 3]);
                gl::Rectf(0.0, 0.0, 1.0, 1.0);
                squares += 1;
            }
        }
    }
    after();

    // GL shows only the top of its stack, so we read the rest by popping.
    let read_and_pop = |_| {
        let top = gl::get_matrix(gl::MODELVIEW_MATRIX);
        gl::PopMatrix();
        top
    };
    Outcome { stack: (0..depth).map(read_and_pop).collect(), refused }
}
