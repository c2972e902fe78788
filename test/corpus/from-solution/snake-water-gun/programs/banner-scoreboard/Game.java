import java.util.Scanner;

public class Game {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("   ____/\\/\\/\\__:>    ~~~~~    ,--=====");
        System.out.println("      S N A K E     W A T E R    G U N");
        System.out.println("Snake beats water, water beats gun, gun beats snake.");
        int me = 0, pc = 0, ties = 0;
        for (int i = 1; i < 6; i++) {
            System.out.println("------------- " + i + " of 5 -------------");
            System.out.println("Pick your weapon!");
            String x = s.next().toUpperCase();
            String mine;
            if (x.equals("S")) mine = "SNAKE";
            else if (x.equals("W")) mine = "WATER";
            else if (x.equals("G")) mine = "GUN";
            else {
                System.out.println("Oops, I dont know that one.");
                i--;
                continue;
            }
            int n = (int) (Math.random() * 3 + 1);
            String its = n == 1 ? "GUN" : n == 2 ? "SNAKE" : "WATER";
            System.out.println("(you) " + mine + "  vs  " + its + " (PC)");
            String both = mine + its;
            if (mine.equals(its)) { ties++; System.out.println("Its a tie"); }
            else if (both.equals("SNAKEWATER") || both.equals("WATERGUN") || both.equals("GUNSNAKE")) { me++; System.out.println("Player takes it"); }
            else { pc++; System.out.println("PC takes it"); }
            System.out.println("Player " + me + " - " + pc + " PC");
        }
        System.out.println("============ FINAL ============");
        System.out.println("Player\tPC\tTies");
        System.out.println(me + "\t" + pc + "\t" + ties);
        if (me > pc) System.out.println("Congradulations you beat the PC");
        else if (me < pc) System.out.println("The PC beat you, better luck next time");
        else System.out.println("Dead even, no winner");
    }
}
