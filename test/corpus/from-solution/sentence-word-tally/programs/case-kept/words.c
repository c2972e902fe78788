#include <stdio.h>
#include <string.h>
struct word { char text[125]; int times; } list[25];
int main(void)
{
	char buf[256], *p;
	int used = 0, total = 0;
	printf("Enter text: ");
	fgets(buf, 256, stdin);
	for (p = strtok(buf, " ,.?!\n"); p; p = strtok(NULL, " ,.?!\n")) {
		int flag = 0;
		for (int i = 0; i < used; i++)
			if (strcmp(p, list[i].text) == 0) { list[i].times++; flag = 1; }
		if (!flag) { strcpy(list[used].text, p); list[used++].times = 1; }
		total++;
	}
	for (int i = 0; i < used; i++) printf("%s: %d\n", list[i].text, list[i].times);
	printf("Words: %d\n", total);
}
