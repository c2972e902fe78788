import random
pairs = [("dog", "perro"), ("cat", "gato"), ("house", "casa"), ("book", "libro"), ("water", "agua"),
         ("milk", "leche"), ("sun", "sol"), ("moon", "luna"), ("table", "mesa"), ("cheese", "queso")]
random.shuffle(pairs)
print("#### HOLA! Lets practice spanish ####")
points = 0
review = []
for n in range(5):
    eng, spa = pairs[n]
    print("\nQuestion", n + 1, "of 5")
    guess = input("How do you say '" + eng + "' in spanish? ")
    if guess.lower() == spa:
        print("Muy bien!")
        points += 1
    else:
        print("Nope, its '" + spa + "'")
        review.append(pairs[n])
print(f"\nYou got {points}/5 ({points*20}%)")
if review:
    print("Study these:")
    for eng, spa in review:
        print(" -", eng, "=", spa)
else:
    print("Perfect, nothing to study")
