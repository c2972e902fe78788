import random
print("Random Walk")
while True:
    length = int(input("Bridge length: "))
    if length % 2 == 1 and 3 <= length <= 9:
        break
    print("The length must be odd and from 3 to 9.")
position = (length + 1) // 2
steps = 0
print(f"Start at position {position}")
while position in range(1, length + 1):
    position += random.randint(-1, 1)
    steps += 1
    print(f"Position: {position}")
side = "left" if position == 0 else "right"
print(f"The walker left the bridge on the {side}.")
print(f"Steps taken: {steps}")
