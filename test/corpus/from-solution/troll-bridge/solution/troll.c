#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int hero = 20, troll = 24, potions = 2, turns = 0, escaped = 0;
    srand(time(NULL));
    printf("A troll blocks the bridge!\n");
    while (hero > 0 && troll > 0 && !escaped) {
        int action;
        printf("Hero health: %d, troll health: %d\n", hero, troll);
        printf("Your action (1 attack, 2 potion, 3 run): ");
        if (scanf("%d", &action) != 1) return 1;
        turns++;
        if (action == 1) {
            int damage = 4 + rand() % 6;
            troll -= damage;
            printf("You hit the troll for %d damage.\n", damage);
        } else if (action == 2) {
            if (potions > 0) {
                potions--;
                hero = hero + 8 > 20 ? 20 : hero + 8;
                printf("You drink a potion.\n");
            } else printf("You have no potions left.\n");
        } else if (rand() % 2 == 0) escaped = 1;
        else printf("You fail to get away.\n");
        if (troll > 0 && !escaped) {
            int damage = 2 + rand() % 6;
            hero -= damage;
            printf("The troll hits you for %d damage.\n", damage);
        }
    }
    if (escaped) printf("You escaped.\n");
    else if (troll <= 0) printf("You won!\n");
    else printf("You lost.\n");
    printf("Turns taken: %d\n", turns);
    return 0;
}
