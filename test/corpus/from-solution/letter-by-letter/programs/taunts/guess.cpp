#include <iostream>
#include <string>
#include <ctime>
#include <cstdlib>
using namespace std;
int main()
{
	srand(static_cast<unsigned int>(time(0)));
	const int NUM=6;
	string W[NUM]={"planet","plants","pencil","pepper","garden","garlic"};
	string taunt[3]={"Not even close.","Think harder!","Nice try though."};
	string theWord=W[rand()%NUM], soFar(theWord.size(),'-'), g;
	int wrong=0;
	cout<<"Welcome to Word Reveal. Good luck!\n";
	while(wrong<4&&g!=theWord){
		soFar[wrong]=theWord[wrong];
		cout<<"\nGuesses remaining: "<<4-wrong<<"\nSo far the word is:\n"<<soFar<<"\nEnter your guess: ";
		cin>>g;
		if(g!=theWord){ wrong++; cout<<"Wrong! "<<taunt[rand()%3]<<endl; }
	}
	if(wrong==4) cout<<"\nYou ran out of guesses. It was "<<theWord<<endl;
	else cout<<"\nRight! You guessed it!"<<endl;
	cout<<"You recieve "<<40-10*wrong<<" points"<<endl;
}
