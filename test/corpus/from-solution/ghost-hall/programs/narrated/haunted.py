import random
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
KEYS = {"w": "up", "s": "down", "a": "left", "d": "right"}

class Piece:
    def __init__(self, x, y):
        self.x, self.y = x, y
    def move(self, way):
        x, y = self.x + WAYS[way][0], self.y + WAYS[way][1]
        if 0 <= x < 4 and 0 <= y < 3:
            self.x, self.y = x, y
            return True
        return False

def play():
    me, ghost = Piece(0, 0), Piece(3, 0)
    for n in range(1, 11):
        board = [["."] * 4 for _ in range(3)]
        board[2][3] = "E"
        board[ghost.y][ghost.x] = "G"
        board[me.y][me.x] = "P"
        print("\nTurns left:", 11 - n)
        for row in board:
            print(*row)
        if not me.move(KEYS[input("Which way? ").strip().lower()]):
            print("Ouch! Thats a wall.")
        if (me.x, me.y) == (ghost.x, ghost.y):
            return "You walked into the ghost and got caught", n
        if (me.x, me.y) == (3, 2):
            return "You made it out alive", n
        for way in random.sample(list(WAYS), 4):
            if ghost.move(way):
                print("The ghost floats", way)
                break
        if (me.x, me.y) == (ghost.x, ghost.y):
            return "BOO! The ghost got you", n
    return "The candle burns out", 10

print("THE HAUNTED HALL")
text, n = play()
print(text, "after", n, "turns.")
