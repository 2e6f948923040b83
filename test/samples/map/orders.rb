require 'json'

module Shop
  MAX_ITEMS = 50

  class Orders < Base
    def self.load(path)
      new(JSON.parse(File.read(path)))
    end

    def paid?
      true
    end
  end
end

RSpec.describe Shop::Orders do
  context 'when paid' do
    it 'says so' do
      expect(subject).to be_paid
    end
  end
end
