import pytest
import torch

from evidence.reasoning.edges import NETWORKS
from evidence.reasoning.inputs import Inputs
from evidence.reasoning.networks import build_network

pytestmark = pytest.mark.parametrize("name", NETWORKS)


@pytest.fixture
def inputs():
    """Four panels, each of two passages of five tokens, padded to three of six."""
    torch.manual_seed(0)
    is_token = torch.zeros(4, 3, 6, dtype=torch.bool)
    is_token[:, :2, :5] = True
    shapes = [(4, 3, 7), (4, 2), (4, 5), (4, 3, 6, 8), (4, 3, 11), (4, 3, 3, 6, 11)]
    nodes, claim, joined, tokens, node_kernels, edge_kernels = map(torch.randn, shapes)
    return Inputs(nodes, claim, joined, tokens, is_token, node_kernels, edge_kernels)


def test_the_order_of_passages_does_not_matter(name, inputs):
    network, order = build_network(name, inputs).eval(), [1, 2, 0]
    by_node = ("nodes", "tokens", "is_token", "node_kernels")
    moved = inputs._replace(
        **{field: getattr(inputs, field)[:, order] for field in by_node},
        edge_kernels=inputs.edge_kernels[:, order][:, :, order],
    )
    torch.testing.assert_close(network(moved), network(inputs))


def test_padding_is_ignored_and_passages_are_not(name, inputs):
    network = build_network(name, inputs).eval()
    before = network(inputs)
    inputs.nodes[:, 2] += 9
    inputs.tokens[~inputs.is_token] += 9
    torch.testing.assert_close(network(inputs), before)
    inputs.nodes[:, 1] += 9
    assert not torch.allclose(network(inputs), before)


def test_every_part_has_a_say_in_the_stance(name, inputs):
    network = build_network(name, inputs).eval()
    network(inputs)[:, 0].sum().backward()
    matrices = {key: one for key, one in network.named_parameters() if one.dim() > 1}
    assert [key for key, one in matrices.items() if not one.grad.any()] == []
