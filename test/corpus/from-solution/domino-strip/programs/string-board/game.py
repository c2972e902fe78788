import random
board = "." * 10
def legal():
    return [i for i in range(1, 10) if board[i - 1:i + 1] == ".."]
print("Lets play dominos! Last one to fit a peice wins.")
print("|" + "|".join(board) + "|")
last = ""
while legal():
    if last != "X":
        print("You can play at:", *legal())
        m = int(input("Your move -> "))
        while m not in legal():
            m = int(input("Doesnt fit, try again -> "))
        last = "X"
    else:
        print("Hmm let me think...")
        options = legal()
        random.shuffle(options)
        m = options[0]
        print("I will play at", m)
        last = "O"
    board = board[:m - 1] + last * 2 + board[m + 1:]
    print("|" + "|".join(board) + "|")
print("You beat me!" if last == "X" else "I win! Good game")
