// Karpenter's own controllers on its fake cloud, with no listener and with nodes of their type's capacity.
package main

import (
	"context"
	"log"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	kwok "sigs.k8s.io/karpenter/kwok/cloudprovider"
	karpv1 "sigs.k8s.io/karpenter/pkg/apis/v1"
	"sigs.k8s.io/karpenter/pkg/cloudprovider"
	"sigs.k8s.io/karpenter/pkg/controllers"
	"sigs.k8s.io/karpenter/pkg/controllers/state"
	"sigs.k8s.io/karpenter/pkg/operator"
)

// The fake cloud gives a node the capacity that its first pods request, and a pool's limits count capacity.
var capacities = map[string]corev1.ResourceList{}

type sizedNodes struct{ client.Client }

func (c sizedNodes) Create(ctx context.Context, object client.Object, options ...client.CreateOption) error {
	if node, ok := object.(*corev1.Node); ok {
		node = node.DeepCopy()
		node.Status.Capacity = capacities[node.Labels[corev1.LabelInstanceTypeStable]]
		object = node
	}
	return c.Client.Create(ctx, object, options...)
}

type sizedClaims struct{ cloudprovider.CloudProvider }

func (c sizedClaims) Create(ctx context.Context, claim *karpv1.NodeClaim) (*karpv1.NodeClaim, error) {
	launched, err := c.CloudProvider.Create(ctx, claim)
	if err == nil {
		launched.Status.Capacity = capacities[launched.Labels[corev1.LabelInstanceTypeStable]]
	}
	return launched, err
}

func main() {
	// Karpenter's flags choose only the ports of its two listeners, which would bind every address.
	ctrl.NewManager = func(config *rest.Config, options manager.Options) (manager.Manager, error) {
		options.Metrics.BindAddress, options.HealthProbeBindAddress = "0", "0"
		return manager.New(config, options)
	}
	ctx, o := operator.NewOperator()
	catalogue, err := kwok.ConstructInstanceTypes(ctx)
	if err != nil {
		log.Fatal(err)
	}
	for _, entry := range catalogue {
		capacities[entry.Name] = entry.Capacity
	}
	api := o.GetClient()
	cloud := sizedClaims{kwok.NewCloudProvider(ctx, sizedNodes{api}, catalogue)}
	nodes := state.NewCluster(o.Clock, api, cloud)
	all := controllers.NewControllers(ctx, o.Manager, o.Clock, api, o.EventRecorder, cloud, cloud, nodes, o.InstanceTypeStore)
	o.WithControllers(ctx, all...).Start(ctx)
}
