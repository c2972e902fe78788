import java.util.Scanner;
public class Lab3 {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int won = 0, lost = 0, round = 0;
        while (round < 3) {
            System.out.println("Pick one 1=rock 2=paper 3=sissors");
            int x = kb.nextInt();
            int y = (int) (Math.random() * 3);
            if (y == 0) {
                System.out.print("Computer has rock. ");
                if (x == 1) System.out.println("Its a tie");
                if (x == 2) { System.out.println("You won"); won++; }
                if (x == 3) { System.out.println("You lost"); lost++; }
            } else if (y == 1) {
                System.out.print("Computer has paper. ");
                if (x == 1) { System.out.println("You lost"); lost++; }
                if (x == 2) System.out.println("Its a tie");
                if (x == 3) { System.out.println("You won"); won++; }
            } else {
                System.out.print("Computer has sissors. ");
                if (x == 1) { System.out.println("You won"); won++; }
                if (x == 2) { System.out.println("You lost"); lost++; }
                if (x == 3) System.out.println("Its a tie");
            }
            round++;
        }
        System.out.println("Computer wins " + lost + ", your wins " + won);
        if (won > lost) System.out.println("Your the winner");
        if (won < lost) System.out.println("Computer is the winner");
        if (won == lost) System.out.println("No winner");
    }
}
