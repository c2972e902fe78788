import java.util.Random;
import java.util.Scanner;
public class Game {
public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    Random gen = new Random();
    String[] fighters = {"Bear","Ninja","Hunter"};
    int a=0; int b=0;
    System.out.print("How many wins to finish? ");
    int wins = s.nextInt();
    while (wins!=1 && wins!=2 && wins!=3) {
        System.out.print("Bad number. How many wins to finish? ");
        wins = s.nextInt(); }
    s.nextLine();
    boolean playing = true;
    while (playing) {
        System.out.print("Your fighter: ");
        String line = s.nextLine();
        int p = -1;
        if (line.equalsIgnoreCase("b")) p=0;
        if (line.equalsIgnoreCase("n")) p=1;
        if (line.equalsIgnoreCase("h")) p=2;
        if (p==-1) {
            System.out.println("Error, use b n or h");
        } else {
        int c = gen.nextInt(3);
        System.out.println("rand: "+c); //testing
        System.out.println("The computers fighter is "+fighters[c]);
        if (p==c) { System.out.println("Tie round"); }
        else if (p==0&&c==1 || p==1&&c==2 || p==2&&c==0) { System.out.println("You won the round"); a++; }
        else { System.out.println("You lost the round"); b++; }
        System.out.println("Your score: "+a);
        System.out.println("Computer score: "+b);
        if (a==wins) { System.out.println("Congrats you won the whole match!"); playing=false; }
        if (b==wins) { System.out.println("Too bad, the computer won the whole match."); playing=false; }
        }
    }
}
}
