import random

values = {"huge fish": 50, "old shoe": 1, "little fish": 10, "tin can": 2, "golden trout": 100, "seaweed": 0}
bucket = []
print("~~~~~~~~ GONE FISHIN ~~~~~~~~")
while True:
    thing = random.choice(list(values))
    bucket.append(thing)
    print("Splash...")
    print("On your hook:", thing)
    if input("Another cast? ").lower() == "n":
        break

print("In your bucket:", ", ".join(bucket))
total = sum(values[t] for t in bucket)
print("Number of casts =", len(bucket))
print("Score =", total)
if total < 20:
    print("It was a poor day of fishing")
elif total < 100:
    print("It was a fair day of fishing")
else:
    print("It was a great day of fishing")
