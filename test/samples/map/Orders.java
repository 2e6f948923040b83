package shop;

import java.util.List;

@Service
public class Orders implements Store {
    private static final int MAX_ITEMS = 50;

    public Orders() {
    }

    @Override
    public <T> List<T> find(String id,
                            int limit) throws NotFound {
        return List.of();
    }

    enum State {
        OPEN,
        PAID;

        boolean isFinal() { return this == PAID; }
    }
}
