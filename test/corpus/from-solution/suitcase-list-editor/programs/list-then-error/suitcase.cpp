#include <iostream>
#include <list>
#include <string>
int main()
{
  std::list<std::string> l{"socks","map","camera"};
  auto show=[&](){
    std::string s;
    for(auto e:l) s+= (s==""?"'":", '")+e+"'";
    std::cout<<"Suitcase: ["<<s<<"]\n";
  };
  show();
  std::string cmd,item;
  do{
    std::cout<<"add, remove, sort or done? ";
    std::getline(std::cin,cmd);
    if(cmd=="add"){ std::cout<<"which item? "; std::getline(std::cin,item); l.push_back(item); show(); }
    else if(cmd=="sort"){ l.sort(); show(); }
    else if(cmd=="remove"){
      std::cout<<"which item? "; std::getline(std::cin,item);
      bool ok=false;
      for(auto i=l.begin();i!=l.end();++i) if(*i==item){ l.erase(i); ok=true; break; }
      show();
      if(!ok) std::cout<<"(that item was not in the list)\n";
    }
    else if(cmd!="done") std::cout<<"unkown command\n";
  }while(cmd!="done" && std::cin);
  std::cout<<"packed: "<<l.size()<<"\n";
}
