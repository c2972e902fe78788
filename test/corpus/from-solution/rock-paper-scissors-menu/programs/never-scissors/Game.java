import java.util.*;
public class Game {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random rand = new Random();
        int a = 0, b = 0, c = 0;
        while (true) {
            System.out.print("Rock=1 Paper=2 Scissors=3 Quit=0: ");
            int me = s.nextInt();
            if (me == 0) break;
            int pc = rand.nextInt(2) + 1;
            System.out.println("Computer: " + (pc == 1 ? "Rock" : pc == 2 ? "Paper" : "Scissors"));
            if (me == pc) { c++; System.out.println("Tie game"); }
            else if (me == 1 && pc == 3 || me == 2 && pc == 1 || me == 3 && pc == 2) { a++; System.out.println("You win"); }
            else { b++; System.out.println("You lose"); }
        }
        System.out.println("Wins " + a + ", Losses " + b + ", Ties " + c);
    }
}
