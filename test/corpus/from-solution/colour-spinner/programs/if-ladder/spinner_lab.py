import random
print("Spinner Simulator 3000")
times = int(input("how many times should i spin? "))
while times < 1 or times > 40:
    times = int(input("thats out of range, try again: "))
red = 0
blue = 0
green = 0
last = ""
streak = 0
top = 0
for i in range(1, times + 1):
    x = random.randint(1, 8)
    if x <= 4:
        c = "red"
        red += 1
    elif x <= 7:
        c = "blue"
        blue += 1
    else:
        c = "green"
        green += 1
    print("spin", i, "landed on", c)
    if c == last:
        streak += 1
    else:
        streak = 1
    if streak > top:
        top = streak
    last = c
print("red total:", red)
print("blue total:", blue)
print("green total:", green)
print("red percent:", round(red / times * 100, 1))
print("blue percent:", round(blue / times * 100, 1))
print("green percent:", round(green / times * 100, 1))
print("most in a row:", top)
