import random

def make():
    nums = [random.randrange(1, 11), random.randrange(1, 11)]
    if random.randint(1, 2) == 1:
        return "%d + %d" % (nums[0], nums[1]), sum(nums)
    return "%d - %d" % (max(nums), min(nums)), max(nums) - min(nums)

questions = [make() for _ in range(10)]
print("=" * 20)
print("     MATH TEST")
print("=" * 20)
points = 0
for text, answer in questions:
    print("Solve:", text)
    reply = input("Your answer: ")
    while not reply.strip().lstrip("-").isdigit():
        reply = input("Numbers only please: ")
    if int(reply) == answer:
        points += 1
        print("Right!")
    else:
        print("Sorry, wrong. Answer:", answer)
    print("Score so far:", points)
print("Final score:", points, "out of 10")
print("Percent: {:.0%}".format(points / 10))
if points >= 8:
    print("Excellent, well done")
elif points >= 5:
    print("Pretty good")
else:
    print("You should practise more")
