from random import *
w = 0
p = 0
def game():
    global w, p
    p = p + 1
    n = randint(1, 15)
    c = 0
    while c != 4:
        print("type a number 1 to 15")
        g = int(input())
        if g >= 1 and g <= 15:
            c = c + 1
            if g > n:
                print("to high")
            if g < n:
                print("to low")
            if g == n:
                print("you win")
                w = w + 1
                c = 4
        else:
            print("bad number")
    if g != n:
        print("you lost the number is", n)
    print("play again? y or n")
    if input() == "y":
        game()
game()
print("you played", p, "and won", w)
