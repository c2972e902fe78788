package lab7;
import java.util.Scanner;
public class Game
{
    static Creature[] p=new Creature[100];
    static int count=0;
    static Scanner kb=new Scanner(System.in);
    static void show(){
        System.out.println("#  NAME        TYPE        STR  HP");
        for(int i=0;i<count;i++)System.out.printf("%d) %-12s%-12s%-5d%d%n",i+1,p[i].name,p[i].species,p[i].strength,p[i].hitPoints);
    }
    static void remove(int k){for(int i=k;i<count-1;i++)p[i]=p[i+1];count--;}
    public static void main(String[] a)
    {
        System.out.println("~~~ Fantasy Game ~~~");
        for(;;){
            System.out.print("Enter players name (quit if no more): ");
            String n=kb.nextLine();
            if(n.toLowerCase().equals("quit"))break;
            System.out.print("b/B Balrog\nc/C Cyberdemon\ne/E Elf\nh/H Human\nSpecies for "+n+": ");
            String sp="Human";
            switch(kb.nextLine().charAt(0)){
                case 'b':case 'B':sp="Balrog";break;
                case 'c':case 'C':sp="Cyberdemon";break;
                case 'e':case 'E':sp="Elf";break;
            }
            p[count]=new Creature();
            p[count++].init(n,sp,50+(int)(Math.random()*70),10+(int)(Math.random()*10));
        }
        show();
        int t=0;
        while(count>1){
            t=t%count;
            System.out.print("\n>> "+p[t].name+" <<\na/A attack\np/P pass\nq/Q quit\nchoice: ");
            char c=kb.nextLine().charAt(0);
            if(c=='a'||c=='A'){
                show();
                System.out.print("Enter the number of the player to attack: ");
                int v=kb.nextInt()-1;kb.nextLine();
                p[v].damage(p[t].getDamage());
                if(p[v].isDead()){System.out.println(p[v].name+" is dead!");remove(v);if(v<t)t--;}
                show();
                t++;
            }
            else if(c=='p'||c=='P')t++;
            else if(c=='q'||c=='Q'){System.out.println(p[t].name+" ran away");remove(t);}
        }
        if(count==1)System.out.println("Congrats "+p[0].name+" you are the last one standing");
    }
}
