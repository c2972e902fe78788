class Stack:
    def __init__(self):
        self.items = []
    def push(self, item):
        self.items.append(item)
    def pop(self):
        return self.items.pop()
    def peek(self):
        return self.items[-1]
    def size(self):
        return len(self.items)

pile = Stack()
while True:
    print()
    print('push <value> | pop | peek | size | show | quit')
    do = input('What would you like to do? ').split()
    op = do[0]
    try:
        if op == 'push':
            if pile.size() == 4:
                print("Can't add crate", do[1], "the pile is full")
                continue
            pile.push(int(do[1]))
            print('Crate', do[1], 'is now on the pile')
        elif op == 'pop':
            print('Popped value: ', pile.pop())
        elif op == 'peek':
            print('Top value: ', pile.peek())
        elif op == 'size':
            print('There are', pile.size(), 'crate(s)')
        elif op == 'show':
            if pile.size() == 0:
                print('Pile is empty.')
            for c in reversed(pile.items):
                print('| %2d |' % c)
        elif op == 'quit':
            print('Closing the wharehouse')
            break
        else:
            print('Invalid operation', op)
    except IndexError:
        print('Pile is empty.')
