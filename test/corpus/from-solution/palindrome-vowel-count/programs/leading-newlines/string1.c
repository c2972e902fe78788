#include<stdio.h>
#include<string.h>
#include<ctype.h>
int main()
{
	char str[100],op[10];
	int i,len,flag,cnt;
	do
	{
		flag=0;cnt=0;
		printf("\n Enter a string : ");
		scanf("%s",str);
		len=strlen(str);
		for(i=0;i<len/2;i++)
			if(tolower(str[i])!=tolower(str[len-i-1]))
				flag=1;
		for(i=0;i<len;i++)
			if(strchr("aeiouAEIOU",str[i]))
				cnt++;
		printf("\n Reversed string is :\t");
		for(i=len-1;i>=0;i--)
			printf("%c",str[i]);
		if(flag==0)
			printf("\n %s is a pallindrome",str);
		else
			printf("\n %s is not a pallindrome",str);
		printf("\n It has %d vowles",cnt);
		printf("\n\n Once more ? (y/n) : ");
		scanf("%s",op);
	}while(op[0]=='y');
	return 0;
}
