//! Runs a graph on rten, which is compiled in.

use std::error::Error;
use std::sync::Arc;

use rten::{ModelOptions, RunOptions, ThreadPool, ValueView};

use super::streams::on_pool;
use super::{Graph, Input, Network, Tensor};
use crate::model::files::WEIGHTS;

struct Embedded {
    model: rten::Model,
}

pub fn load(graph: Graph) -> Result<Box<dyn Network>, String> {
    let mut options = ModelOptions::with_all_ops();
    options.prepack_weights(true);
    if let Some(weights) = graph.weights {
        options.external_data_static(WEIGHTS, weights);
    }
    let model = options.load_static_slice(graph.onnx).map_err(|error| error.to_string())?;
    Ok(Box::new(Embedded { model }))
}

impl Embedded {
    fn run_on(
        &self,
        thread: Arc<ThreadPool>,
        input: &Input,
    ) -> Result<Vec<Tensor>, Box<dyn Error>> {
        let pieces = ValueView::from_shape(input.pieces_shape(), input.pieces)?;
        let mut inputs = vec![(self.model.node_id("pieces")?, pieces.into())];
        if let Some(pooling) = input.pooling {
            let pooling = ValueView::from_shape(input.pooling_shape(pooling), pooling)?;
            inputs.push((self.model.node_id("pooling")?, pooling.into()));
        }
        let options = RunOptions::default().with_thread_pool(Some(thread));
        let outputs = self.model.run(inputs, self.model.output_ids(), Some(options))?;
        let flat = |output: rten::Value| {
            Ok(output.into_tensor::<f32>().ok_or("an output is not of floats")?.into_data())
        };
        outputs.into_iter().map(flat).collect()
    }
}

impl Network for Embedded {
    fn run(&self, input: &Input) -> Result<Vec<Tensor>, String> {
        on_pool(|thread| self.run_on(thread, input).map_err(|error| error.to_string()))
    }
}
