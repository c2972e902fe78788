import random
print("Welcome to my adding quiz! You get 3 chances for each question.")
while True:
    level = int(input("Enter a level from 1 to 3: "))
    if 1 <= level <= 3:
        break
    print("Invalid level")
pool = [range(10), range(10, 100), range(100, 1000)][level - 1]
right = 0
done = 0
while done < 10:
    first, second = random.choices(pool, k=2)
    chances = 3
    while chances:
        ans = int(input("Whats " + str(first) + " plus " + str(second) + "? "))
        if ans == first + second:
            print("Yep!")
            right += 1
            break
        chances -= 1
        print("Sorry,", ans, "is not right")
    if chances == 0:
        print("Out of chances, the sum is", first + second)
    done += 1
print("Correct:", right, " Missed:", 10 - right)
if right >= 7:
    print("Great job!")
else:
    print("Keep practicing.")
