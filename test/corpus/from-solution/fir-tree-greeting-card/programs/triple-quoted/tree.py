print("""
    *
   ***
  *****
 *******
*********
   |||
   |||
Happy Holidays!
""")
