#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
	srand((unsigned)time(0));
	bool grid[5][5]={}; int C=1+rand()%4,R=1+rand()%4,used=0; bool win=false;
	grid[R][C]=true;
	string t[]={"Just grass here.","You hear a giggle.","Only a rock."};
	while(!win&&used!=5){
		int r,c; cout<<"Pick a row: ";cin>>r;cout<<"Pick a column: ";cin>>c;
		used++; win=grid[r][c];
		if(!win) cout<<t[rand()%3]<<"\nThe tracks lead "<<(R==r?"":R<r?"north":"south")<<(C==c?"":C<c?"west":"east")<<".\n";
	}
	if(win)cout<<"There it is! You needed "<<used<<(used==1?" guess":" guesses")<<".\n";
	else cout<<"Too bad. Location: row "<<R<<" / column "<<C<<"\n";
}
