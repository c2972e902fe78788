/* Homework 4 - hot/cold */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define MAX 15

int getGuess(void);

int main(void)
{
   srand((unsigned) time(NULL));
   int target = 1 + rand() % MAX;
   int used = 0, done = 0;

   puts("I hid a prize in a locker between 1 and 15.");
   while (!done && used < 5) {
      if (used == 4)
         puts("Careful, last chance!");
      int g = getGuess();
      ++used;
      switch (abs(target - g)) {
         case 0:
            done = 1;
            break;
         case 1: case 2:
            puts("Hint: HOT");
            break;
         case 3: case 4: case 5:
            puts("Hint: WARM");
            break;
         default:
            puts("Hint: COLD");
      }
   }
   if (done) printf("Excellent! You found it on try %d of 5.\n", used);
   else printf("You failed to find it. Locker %d had the prize.\n", target);
} // end main

int getGuess(void)
{
   int g;
   printf("%s", "Your guess? ");
   scanf("%d", &g);
   while (g > MAX || g < 1) {
      puts("That is not one of the lockers.");
      printf("%s", "Your guess? ");
      scanf("%d", &g);
   }
   return g;
}
