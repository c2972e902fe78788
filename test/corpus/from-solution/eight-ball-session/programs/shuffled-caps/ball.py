from random import shuffle

class Ball:
    def __init__(self):
        self.sides = ['Very doubtful', 'It is certain', 'Cannot predict now', 'My sources say no', 'Signs point to yes', 'Ask again later']
        self.history = []
    def ask(self, text):
        self.history.append(text)
        shuffle(self.sides)
        return self.sides[0]

b = Ball()
print('~~~~~~ MADAME OCTAVIA ~~~~~~')
done = False
while not done:
    t = input('What do you wish to know? ')
    if t.upper() == 'QUIT':
        done = True
    elif t.endswith('?'):
        print('\n   ~~ ' + b.ask(t).upper() + ' ~~\n')
    else:
        print('The spirits only listen to QUESTIONS')
print('The spirits answered {} question(s) today. Farewell mortal'.format(len(b.history)))
