import java.util.Scanner;
class Die { int face; boolean kept; void roll(){ face=(int)(Math.random()*6)+1; } }
public class DiceGame {
    static boolean keep(Die[] ds,int f){
        for(Die d:ds) if(!d.kept && d.face==f){ d.kept=true; return true; }
        return false;
    }
    public static void main(String[] a){
        Scanner s=new Scanner(System.in);
        int all=0,record=0;
        System.out.println("Welcome to my dice game");
        while(true){
            Die[] ds={new Die(),new Die(),new Die(),new Die(),new Die()};
            int look=6,pts=0;
            for(String nth:new String[]{"First","Second","Third"}){
                System.out.print(nth+" throw ->");
                for(Die d:ds) if(!d.kept){ d.roll(); System.out.print("  "+d.face); }
                System.out.println();
                while(look>3 && keep(ds,look)) look--;
                if(look==3){ for(Die d:ds) if(!d.kept) pts+=d.face; break; }
            }
            all+=pts;
            if(pts>record) record=pts;
            System.out.println("You scored "+pts+" ("+all+" so far)");
            System.out.println("Do you want to continue? (y/n)");
            if(s.nextLine().equalsIgnoreCase("n")) break;
        }
        System.out.println("Final total: "+all+"\nYour best turn: "+record+"\nThanks for playing!");
    }
}
