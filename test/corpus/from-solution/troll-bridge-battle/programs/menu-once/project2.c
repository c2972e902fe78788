// Project 2
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define MAXHP 30

int d6() { return rand() % 6 + 1; }

int attack(int *troll) {
    if (rand() % 100 < 25) { printf("You swing and mis the troll.\n"); return 1; }
    int x = d6() + 4;
    *troll -= x;
    printf("The troll looses %d health.\n", x);
    return 1;
}

int heal(int *hp, int *pots) {
    if (*pots <= 0) { printf("There arent any potions left.\n"); return 0; }
    (*pots)--;
    *hp += 8;
    if (*hp > MAXHP) *hp = MAXHP;
    printf("You drank a potion and feel better.\n");
    return 1;
}

int main() {
    int hp = MAXHP, troll = 25, pots = 2, turn = 0, gone = 0;
    srand(time(NULL));
    printf("HOW TO PLAY\n1 - attack\n2 - potion\n3 - run\n");
    do {
        int cmd, used = 0;
        printf("\n--- Turn %d ---\n", turn + 1);
        printf("Health = %d | Potions = %d | Troll = %d\nCommand? ", hp, pots, troll);
        if (scanf("%d", &cmd) != 1) return 1;
        switch (cmd) {
        case 1: used = attack(&troll); break;
        case 2: used = heal(&hp, &pots); break;
        case 3:
            used = 1;
            gone = d6() >= 5;
            if (!gone) printf("You failed to run away.\n");
            break;
        default: printf("%d is an invalid command.\n", cmd);
        }
        turn += used;
        if (used && !gone && troll > 0) {
            int x = d6() + 2;
            hp -= x;
            printf("The troll strikes, you loose %d health.\n", x);
        }
    } while (hp > 0 && troll > 0 && !gone);
    if (gone) printf("You ran away sucessfully.\n");
    else if (hp > 0) printf("The troll is dead, you won!\n");
    else printf("You are dead, you lost!\n");
    printf("Total turns = %d\n", turn);
    return 0;
}
