from random import randint
u = c = 0
while u < 3 and c < 3:
    input(f"You {u} - {c} Computer. Press enter to roll!")
    d1, d2, d3, d4 = randint(1,6), randint(1,6), randint(1,6), randint(1,6)
    print("rolling...")
    print(f"Your total is {d1+d2} ({d1}, {d2}) and the computers is {d3+d4} ({d3}, {d4})")
    if d1+d2 > d3+d4:
        print("Yay you win")
        u += 1
    elif d1+d2 < d3+d4:
        print("Aww you lose")
        c += 1
    else:
        print("tie")
print(f"You {u} - {c} Computer.")
print("YOU WON THE MATCH" if u == 3 else "YOU LOST THE MATCH")
