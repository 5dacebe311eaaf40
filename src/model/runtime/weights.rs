//! One copy of a graph's weights for all its sessions of ONNX Runtime, which would each keep their own.

use std::borrow::Cow;
use std::error::Error;
use std::mem::ManuallyDrop;
use std::ptr::NonNull;
use std::sync::Arc;

use ort::AsPointer;
use ort::memory::Allocator;
use ort::session::builder::{PrepackedWeights, SessionBuilder};
use ort::session::{Session, SessionInputValue};
use ort::value::{DynValue, TensorRef};
use rten_onnx::onnx::{
    DataType, Dimension, ModelProto, TensorProto, TensorShapeProto, TypeProto, TypeProtoTensor,
    ValueInfoProto,
};

use super::Graph;

pub struct SharedWeights {
    /// The graph, with its tables for inputs.
    onnx: Vec<u8>,
    /// An input is never copied, so only the rows that a text needs come from the disk.
    tables: Vec<Stored>,
    matrices: Vec<(String, Arc<DynValue>)>,
    /// The matrices as the kernels want them.
    packed: PrepackedWeights,
}

/// A tensor of int8.
struct Stored {
    name: String,
    shape: Vec<i64>,
    bytes: Cow<'static, [u8]>,
}

impl SharedWeights {
    pub fn of(graph: Graph) -> Result<Self, Box<dyn Error>> {
        let mut model = ModelProto::parse_buf(graph.onnx)?;
        let body = model.graph.as_mut().ok_or("it holds no graph")?;
        let look_ups = body.node.iter().filter(|node| node.op_type.as_deref() == Some("Gather"));
        let is_table = |tensor: &mut TensorProto| {
            tensor.data_type == Some(DataType::INT8)
                && look_ups.clone().any(|node| node.input.first() == tensor.name.as_ref())
        };
        let tables = body.initializer.extract_if(.., is_table);
        let tables: Vec<_> =
            tables.map(|table| Stored::of(&table, graph)).collect::<Result<_, _>>()?;
        body.input.extend(tables.iter().map(Stored::as_input));
        let mut matrices = Vec::new();
        for tensor in body.initializer.iter().filter(|tensor| !tensor.external_data.is_empty()) {
            let matrix = in_place(&tensor.dims, in_file(tensor, graph)?)?;
            matrices.push((tensor.name.clone().unwrap_or_default(), Arc::new(matrix)));
        }
        Ok(Self { onnx: model.write_buf()?, tables, matrices, packed: PrepackedWeights::new() })
    }

    pub fn session(&self, builder: SessionBuilder) -> ort::Result<Session> {
        let mut builder = builder.with_prepacked_weights(&self.packed)?;
        for (name, value) in &self.matrices {
            // The first keeps it from looking for the file, and the second from keeping a copy.
            builder = builder
                .with_external_initializer(name, value.clone())?
                .with_initializer(name, value.clone())?;
        }
        builder.commit_from_memory(&self.onnx)
    }

    /// What each run takes beside the sentence.
    pub fn inputs(
        &self,
    ) -> impl Iterator<Item = ort::Result<(Cow<'_, str>, SessionInputValue<'_>)>> {
        self.tables.iter().map(|table| {
            let view = TensorRef::from_array_view((&*table.shape, table.values()))?;
            Ok((Cow::from(&table.name), view.into()))
        })
    }
}

/// A tensor's bytes in the file of weights.
fn in_file(tensor: &TensorProto, graph: Graph) -> Result<&'static [u8], &'static str> {
    let number = |key: &str| {
        let mut entries = tensor.external_data.iter();
        entries.find(|entry| entry.key.as_deref() == Some(key))?.value.as_ref()?.parse().ok()
    };
    let bytes = || graph.weights?.get(number("offset")?..)?.get(..number("length")?);
    bytes().ok_or("its file of weights is too short")
}

/// A tensor of int8 that a session may keep. ort makes one only from a copy of the bytes.
fn in_place(shape: &[i64], bytes: &'static [u8]) -> Result<DynValue, Box<dyn Error>> {
    let values: &[i8] = bytemuck::cast_slice(bytes);
    let view = ManuallyDrop::new(TensorRef::from_array_view((shape, values))?);
    let pointer = NonNull::new(view.ptr().cast_mut()).ok_or("a matrix is missing")?;
    // SAFETY: `view` is never dropped, so the value has one owner. Its bytes live for good, and
    // ONNX Runtime only reads an initializer.
    Ok(unsafe { DynValue::from_ptr(pointer, Some(&Allocator::default())) })
}

impl Stored {
    fn of(tensor: &TensorProto, graph: Graph) -> Result<Self, &'static str> {
        let bytes = match &tensor.raw_data {
            Some(bytes) => Cow::Owned(bytes.take()),
            None => Cow::Borrowed(in_file(tensor, graph)?),
        };
        Ok(Self {
            name: tensor.name.clone().unwrap_or_default(),
            shape: tensor.dims.clone(),
            bytes,
        })
    }

    fn values(&self) -> &[i8] {
        bytemuck::cast_slice(&self.bytes)
    }

    fn as_input(&self) -> ValueInfoProto {
        let dimension = |&size| Dimension { dim_value: Some(size), dim_param: None };
        let shape = TensorShapeProto { dim: self.shape.iter().map(dimension).collect() };
        let tensor = TypeProtoTensor { elem_type: Some(DataType::INT8), shape: Some(shape) };
        let kind = TypeProto { tensor_type: Some(tensor), sequence: None };
        ValueInfoProto { name: Some(self.name.clone()), r#type: Some(kind) }
    }
}
