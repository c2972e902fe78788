#include <iostream>
#include <random>
#include <string>
int main(){
  std::string names[]={"rock","paper","scissors"};
  std::string res[3][3]={{"Tie","You lose","You win"},{"You win","Tie","You lose"},{"You lose","You win","Tie"}};
  std::string s;
  std::cout<<"move? ";
  std::getline(std::cin,s);
  int p=0;
  while(p<3 && names[p]!=s) p++;
  if(p==3){ std::cout<<"bad move\n"; return 0; }
  std::random_device rd; std::mt19937 g(rd());
  int c=g()%3;
  std::cout<<"c="<<c<<"\n";
  std::cout<<"Computer played "<<names[c]<<"\n"<<res[p][c]<<"\n";
}
