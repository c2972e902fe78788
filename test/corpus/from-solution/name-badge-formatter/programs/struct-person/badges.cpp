#include <iostream>
#include <algorithm>
#include <string>
struct Person { std::string given, middle, family; };

std::string low(std::string s){ std::transform(s.begin(),s.end(),s.begin(),::tolower); return s; }
std::string cap(std::string s){ s=low(s); s[0]=toupper(s[0]); return s; }
std::string ini(std::string s){ if(s=="-") return ""; return cap(s).substr(0,1)+"."; }

int main()
{
    Person p;
    std::cout << "== Badge Maker ==\nGiven name: ";
    std::cin >> p.given;
    std::cout << "Middle name (or -): ";
    std::cin >> p.middle;
    std::cout << "Surname: ";
    std::cin >> p.family;
    std::string dir = cap(p.family) + ", " + cap(p.given);
    if (p.middle != "-") dir += " " + ini(p.middle);
    std::cout << "Login id is \"" << low(p.given.substr(0,1) + p.family.substr(0,5)) << "\"\n";
    std::cout << "Initials are \"" << ini(p.given) << ini(p.middle) << ini(p.family) << "\"\n";
    std::cout << "Directory entry is \"" << dir << "\"\n";
    return 0;
}
