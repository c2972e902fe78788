#include <stdio.h>
#include <string.h>
#include <ctype.h>
void get(char *p,char *s){
	printf("%s",p);
	fgets(s,40,stdin);
	s[strcspn(s,"\n")]=0;
}
void show(char *s){
	putchar(toupper(s[0]));
	for(int i=1;i<strlen(s);i++)putchar(tolower(s[i]));
}
int main(){
	char first[40],mid[40],last[40];
	get("Enter your first name:",first);
	get("Enter your middle name:",mid);
	get("Enter your last name:",last);
	int has=strcmp(mid,"-")!=0;
	if(!has)printf("(no middle name)\n");
	printf("1) Directory name: ");
	show(last);printf(", ");show(first);
	if(has)printf(" %c.",toupper(mid[0]));
	if(has)printf("\n2) Initials: %c.%c.%c.\n",toupper(*first),toupper(*mid),toupper(*last));
	else printf("\n2) Initials: %c.%c.\n",toupper(*first),toupper(*last));
	printf("3) Login: %c",tolower(*first));
	for(int i=0;i<5&&last[i];i++)putchar(tolower(last[i]));
	printf("\n");
}
