import random

b = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]  # b[0] is not used


def print_board():
    print("", b[1], "|", b[2], "|", b[3])
    print("---+---+---")
    print("", b[4], "|", b[5], "|", b[6])
    print("---+---+---")
    print("", b[7], "|", b[8], "|", b[9])


def three_in_a_row():
    for i in [1, 4, 7]:
        if b[i] == b[i + 1] == b[i + 2]:
            return True
    for i in [1, 2, 3]:
        if b[i] == b[i + 3] == b[i + 6]:
            return True
    return b[1] == b[5] == b[9] or b[3] == b[5] == b[7]


print("Welcome to Tic-Tac-Toe!")
print_board()
left = [1, 2, 3, 4, 5, 6, 7, 8, 9]
done = False
while not done:
    move = int(input("Your move (1-9): "))
    if move < 1 or move > 9:
        print("There is no such square.")
    elif move not in left:
        print("That square is taken.")
    else:
        b[move] = "X"
        left.remove(move)
        print_board()
        if three_in_a_row():
            print("You win!")
            done = True
        elif len(left) == 0:
            print("It's a draw.")
            done = True
        else:
            comp = random.choice(left)
            left.remove(comp)
            b[comp] = "O"
            print("The computer takes square " + str(comp) + ".")
            print_board()
            if three_in_a_row():
                print("The computer wins.")
                done = True
print("Thanks for playing!")
