import random


def display(rows):
    print("\n---+---+---\n".join(" %s | %s | %s" % tuple(r) for r in rows))


def used(rows, r, c):
    return not rows[r][c].isdigit()


def check(rows, who):
    goal = [who] * 3
    for k in range(3):
        if rows[k] == goal or [rows[0][k], rows[1][k], rows[2][k]] == goal:
            return True
    if [rows[0][0], rows[1][1], rows[2][2]] == goal:
        return True
    if [rows[0][2], rows[1][1], rows[2][0]] == goal:
        return True
    return False


def play():
    rows = [["1", "2", "3"], ["4", "5", "6"], ["7", "8", "9"]]
    display(rows)
    count = 0
    while True:
        n = int(input("Your move (1-9): "))
        if not 1 <= n <= 9:
            print("There is no such square.")
            continue
        r, c = divmod(n - 1, 3)
        if used(rows, r, c):
            print("That square is taken.")
            continue
        rows[r][c] = "X"
        count += 1
        display(rows)
        if check(rows, "X"):
            return "You win!"
        if count == 9:
            return "It's a draw."
        # keep rolling a row and a column until that square is empty
        while used(rows, r, c):
            r = random.randint(0, 2)
            c = random.randint(0, 2)
        rows[r][c] = "O"
        count += 1
        print("The computer takes square %d." % (r * 3 + c + 1))
        display(rows)
        if check(rows, "O"):
            return "The computer wins."


print("Welcome to Tic-Tac-Toe!")
print(play())
