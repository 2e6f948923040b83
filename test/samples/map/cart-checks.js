const assert = require('node:assert');
const { Cart } = require('./cart');

Cart.prototype.clear = function () {
  this.items = [];
};

describe('a cart', () => {
  it('starts empty', () => {
    assert.equal(new Cart().size, 0);
  });

  describe.skip('when full', function () {
    test.each([
      [1, 2],
      [3, 4],
    ])('refuses item %i', (item) => {
      assert.throws(() => full.add(item));
    });
  });
});
