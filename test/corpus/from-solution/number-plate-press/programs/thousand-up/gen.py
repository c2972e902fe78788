import random
import string

plate = ""
for i in range(3):
    plate = plate + random.choice(string.ascii_uppercase)
plate = plate + "-" + str(random.randint(1000,9999))
print("Plate number:", plate)
