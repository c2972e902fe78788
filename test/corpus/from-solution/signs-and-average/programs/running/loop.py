print("Welcome! Keep giving me numbers. Zero stops.")
plus = 0
minus = 0
so_far = 0
going = True
while going:
    entry = int(input("> "))
    if entry == 0:
        going = False
    else:
        so_far = so_far + entry
        if entry < 0:
            minus = minus + 1
        else:
            plus = plus + 1
        print("Got it. Running total:", so_far)
if plus + minus > 0:
    print("You gave me %d positive and %d negative numbers." % (plus, minus))
    print("The total is %d and the average is %.2f." % (so_far, so_far / (plus + minus)))
else:
    print("You didn't give me any numbers.")
print("Thanks!")
