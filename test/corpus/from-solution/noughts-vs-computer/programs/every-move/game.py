from random import randint
board = {n: n for n in range(1, 10)}
WINS = [(1,2,3), (4,5,6), (7,8,9), (1,4,7), (2,5,8), (3,6,9), (1,5,9), (3,5,7)]
def display():
    print("""
 {} | {} | {}
---+---+---
 {} | {} | {}
---+---+---
 {} | {} | {}
""".format(*board.values()))
print("=== TIC TAC TOE ===")
display()
left = list(range(1, 10))
who = "X"
while left:
    if who == "X":
        spot = int(input("Choose a position: "))
        if spot not in left:
            print("Invalid position, try agian")
            continue
    else:
        print("CPU is thinking...")
        spot = left[randint(0, len(left) - 1)]
        print("CPU chose position", spot)
    left.remove(spot)
    board[spot] = who
    display()
    if any(board[a] == board[b] == board[c] for a, b, c in WINS):
        print("Player (X) has won!" if who == "X" else "CPU (O) has won!")
        break
    who = "O" if who == "X" else "X"
else:
    print("Tie game")
print("Thanks for playing")
