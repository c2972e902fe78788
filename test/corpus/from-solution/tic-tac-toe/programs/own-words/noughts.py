from random import randrange


class Grid:
    def __init__(self):
        self.marks = {}

    def open_spots(self):
        return [n for n in range(1, 10) if n not in self.marks]

    def draw(self):
        print()
        for row in range(3):
            text = ""
            for col in range(3):
                n = row * 3 + col + 1
                text += "[" + self.marks.get(n, str(n)) + "]"
            print("    " + text)
        print()

    def winner(self):
        for combo in ["123", "456", "789", "147", "258", "369", "159", "357"]:
            got = "".join(self.marks.get(int(c), "-") for c in combo)
            if got == "XXX" or got == "OOO":
                return got[0]
        return None


def human(grid):
    spot = int(input("Where do you want to go? "))
    while spot not in grid.open_spots():
        if spot in grid.marks:
            print("Oops, that spot is already occupied!")
        else:
            print("Oops, that is off the board!")
        spot = int(input("Where do you want to go? "))
    grid.marks[spot] = "X"


def robot(grid):
    options = grid.open_spots()
    spot = options[randrange(len(options))]
    print("My turn... I go for spot", spot)
    grid.marks[spot] = "O"


print("*************************")
print("*  NOUGHTS AND CROSSES  *")
print("*************************")
print("You get to start. Good luck!")
g = Grid()
g.draw()
humans_turn = True
while g.winner() is None and g.open_spots():
    if humans_turn:
        human(g)
    else:
        robot(g)
    g.draw()
    humans_turn = not humans_turn

if g.winner() == "X":
    print("Congratulations, you beat me!")
elif g.winner() == "O":
    print("I got you! You lose.")
else:
    print("Cat's game, we tied.")
print("See you next time.")
