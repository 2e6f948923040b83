using System;

namespace Shop;

[Serializable]
public class Orders : IStore
{
    private readonly int limit = 50;

    public int Count { get; private set; }

    #region Saving
    [Obsolete]
    public async Task Save(Order order)
    {
        await Task.Yield();
    }
    #endregion

    public int Total() => Count * limit;
}

public record Order(string Id, int Cents);
