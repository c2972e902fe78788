#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int roll(int sides) { return rand() % sides + 1; }
int getChoice(void) {
    int c;
    printf("What will you do today?\n 1. Search\n 2. Rest\n 3. Give up\n");
    scanf("%d", &c);
    if (c >= 1 && c <= 3) return c;
    printf("Sorry, %d is not a choice.\n", c);
    return getChoice();
}
void night(int *health, int *planks) {
    int z = roll(6), dmg = 0;
    printf("There are %d zombies!\n", z);
    if (z > *planks) { dmg = (z - *planks) * 2; *planks = 0; }
    else *planks -= z;
    *health -= dmg;
    if (dmg) printf("They cost you %d health.\n", dmg);
    else printf("The barricade did its job.\n");
}
int main(void) {
    int health = 10, planks = 2;
    srand(time(NULL));
    for (int day = 1; day <= 5; day++) {
        printf("\n-- Day %d --\nPlanks: %d\nHealth: %d\n", day, planks, health);
        if (health <= 3) printf("You dont look so good.\n");
        int c = getChoice();
        if (c == 3) { printf("You throw in the towel.\n"); exit(0); }
        if (c == 1) { int n = roll(3); planks += n; printf("You picked up %d planks.\n", n); }
        if (c == 2) { health += 3; if (health > 10) health = 10; printf("You get some rest.\n"); }
        printf("-- Night %d --\n", day);
        night(&health, &planks);
        if (health <= 0) { printf("You died on night %d.\n", day); exit(0); }
    }
    printf("You win! A truck picks you up.\nFinal health: %d\n", health);
    return 0;
}
