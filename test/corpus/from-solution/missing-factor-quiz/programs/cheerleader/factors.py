import random
def how_many():
    n = int(input("Hi! How many questions do u want? 3-8: "))
    if 3 <= n <= 8:
        return n
    print("cant do that many")
    return how_many()
n = how_many()
qs = [(random.randrange(2, 10), random.choice([2, 3, 4, 5])) for _ in range(n)]
marks = []
print("Ok here we go!")
for a, b in qs:
    ok = int(input(f"{a} x ? = {a*b}\n? = ")) == b
    marks.append(ok)
    if ok:
        print("Right!", random.choice(["Awesome!", "Your on fire!", "Nice one!"]))
    else:
        print(f"Oops, the missing number was {b}")
r = marks.count(True)
w = marks.count(False)
print(f"All done! {r} right out of {n}")
print(f"Your score is {5*r - w}")
print("You passed :)" if r >= w else "Keep practicing :(")
