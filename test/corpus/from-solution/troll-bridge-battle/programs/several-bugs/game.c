#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int life = 30, troll = 25, potion = 2, turns = 0, op, dmg;
    srand(time(NULL));
    printf("*** Beat the troll ***\n");
    while (life > 0 && troll > 0) {
        printf("\nLife: %d\tTroll: %d\tPotions: %d\n", life, troll, potion);
        printf("1.Attack 2.Potion 3.Run\nEnter option: ");
        if (scanf("%d", &op) != 1) return 1;
        if (op == 1) {
            if (rand() % 4 == 0) printf("You missed\n");
            else {
                dmg = rand() % 6 + 5;
                troll -= dmg;
                printf("You hit the troll, %d damage\n", dmg);
            }
        } else if (op == 2) {
            if (potion >= 0) {
                potion--;
                life += 8;
                if (life > 30) life = 30;
                printf("You drink a potion\n");
            } else {
                printf("No more potions\n");
                continue;
            }
        } else if (op == 3) {
            if (rand() % 3 == 0) { printf("You escaped\n"); break; }
            printf("You could not escape\n");
        } else
            printf("Invalid option\n");
        turns++;
        if (troll > 0) {
            dmg = rand() % 6 + 3;
            life -= dmg;
            printf("The troll hits you, %d damage\n", dmg);
        }
    }
    if (life <= 0) printf("You lost\n");
    if (troll <= 0) printf("You won\n");
    printf("Turns: %d\n", turns);
    return 0;
}
