#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int roll(int low, int high)
{
    return low + rand() % (high - low + 1);
}

int main(void)
{
    int health = 30, troll = 25, potions = 2, turns = 0, escaped = 0, choice;
    srand((unsigned) time(NULL));
    printf("A troll blocks the bridge!\n");
    while (health > 0 && troll > 0 && !escaped) {
        printf("Your health: %d  Troll health: %d  Potions: %d\n", health, troll, potions);
        printf("1) Attack  2) Potion  3) Run\n");
        printf("Your choice: ");
        if (scanf("%d", &choice) != 1) return 1;
        if (choice == 1) {
            if (roll(1, 4) == 1) {
                printf("You miss.\n");
            } else {
                int damage = roll(5, 10);
                troll -= damage;
                printf("You hit the troll for %d damage.\n", damage);
            }
        } else if (choice == 2) {
            if (potions == 0) {
                printf("You have no potions left.\n");
                continue;
            }
            potions--;
            health = health + 8 > 30 ? 30 : health + 8;
            printf("You drink a potion.\n");
        } else if (choice == 3) {
            escaped = roll(1, 3) == 1;
            puts(escaped ? "You escape!" : "You fail to get away.");
        } else {
            printf("Invalid choice.\n");
            continue;
        }
        turns++;
        if (troll > 0 && !escaped) {
            int damage = roll(3, 8);
            health -= damage;
            printf("The troll hits you for %d damage.\n", damage);
        }
    }
    if (troll <= 0) printf("You win!\n");
    if (health <= 0) printf("You lose.\n");
    printf("Turns used: %d\n", turns);
    return 0;
}
