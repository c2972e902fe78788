#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define EXIT_DIST 40

int main(void)
{
    srand(time(NULL));
    int dist = EXIT_DIST;
    int oil = 8;
    int health = 6;
    int turns = 0;
    int over = 0;
    char key;

    while (!over)
    {
        printf("[ distance %d | oil %d | health %d ]\n", dist, oil, health);
        printf("Action (w/r/s/q): ");
        scanf(" %c", &key); // the space fixes the newline problem

        if (key != 'w' && key != 'r' && key != 's' && key != 'q')
        {
            printf("Unknown action\n");
        }
        else if (key == 'q')
        {
            over = 4;
        }
        else
        {
            turns++;
            oil--;
            if (key == 's')
            {
                if (rand() % 2) { oil += 3; printf("Found 3 oil\n"); }
                else printf("Found nothing\n");
            }
            else
            {
                int step = (key == 'w') ? 3 + rand() % 4 : 6 + rand() % 5;
                dist -= step;
                printf("Moved %d meters\n", step);
                if (key == 'r' && rand() % 3 == 0)
                {
                    int hurt = 2 + rand() % 3;
                    health -= hurt;
                    printf("Falling rocks took %d health\n", hurt);
                }
            }
            if (health <= 0) over = 1;
            else if (dist <= 0) over = 2;
            else if (oil == 0) over = 3;
        }
    }
    char *endings[] = {"", "Collapsed", "Escaped", "Lamp went out", "Gave up"};
    printf("%s. Turns: %d\n", endings[over], turns);
}
