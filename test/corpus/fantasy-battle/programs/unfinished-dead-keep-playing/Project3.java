// ran out of time, removing players doesnt work yet
import java.util.*;

public class Project3 {
    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        ArrayList<Creature> players = new ArrayList<>();
        HashMap<Character, String> races = new HashMap<>();
        races.put('b', "Balrog");
        races.put('c', "Cyberdemon");
        races.put('e', "Elf");
        races.put('h', "Human");

        System.out.println("Welcome to the Fantasy Game");
        System.out.println("Enter player's name ('quit' when no more players):");
        for (String n = scnr.next(); !n.equals("quit"); n = scnr.next()) {
            System.out.println(n + ", which species are you? b/B: Balrog c/C: Cyberdemon e/E: Elf h/H: Human");
            Creature c = new Creature();
            c.init(n, races.get(Character.toLowerCase(scnr.next().charAt(0))), (int) (Math.random() * 100) + 50, 12);
            players.add(c);
            System.out.println("Enter player's name ('quit' when no more players):");
        }
        System.out.println("Current Players: " + players);

        int i = 0;
        while (players.size() > 1) {
            Creature c = players.get(i % players.size());
            System.out.println(c.getName() + ", select one of the following options: a/A: Attack an opponent p/P: Pass q/Q: Quit the game");
            switch (scnr.next()) {
                case "a":
                case "A":
                    System.out.println("Which player are you attacking?");
                    String n = scnr.next();
                    for (Creature o : players) {
                        if (o.isNamed(n)) {
                            o.Damage(c.getDamage());
                            if (o.isDead()) {
                                System.out.println("Sorry, " + n + ", but you are dead. Thanks for playing!");
                                //players.remove(o); crashes??
                            }
                        }
                    }
                    System.out.println("Current Players: " + players);
                    break;
                case "p":
                case "P":
                    break;
                case "q":
                case "Q":
                    System.out.println("Thanks for playing!");
                    System.exit(0);
            }
            i++;
        }
        // TODO winner
    }
}
