import java.util.*;
public class Game {
    static ArrayList<Creature> list = new ArrayList<>();
    static void show() {
        System.out.println("Current players:\nNAME\t|SPECIES\t|STRENGHT\t|HIT POINTS");
        for (Creature c : list) System.out.println(c.getName() + "\t|" + c.getSpecies() + "\t|" + c.getStrength() + "\t|" + c.getHitpoints());
    }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random r = new Random();
        System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn untill only one is left\nGood Luck!\nFirst, lets add some players:");
        while (true) {
            System.out.print("Enter players name ('quit' when no more players): ");
            String n = kb.next();
            if (n.equalsIgnoreCase("quit")) break;
            int t = -1;
            while (t < 0) {
                System.out.print(n + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nSelect " + n + "'s species: ");
                t = "hcbe".indexOf(kb.next().toLowerCase().charAt(0));
            }
            list.add(new Creature(t, r.nextInt(80) + 40, r.nextInt(6) + 10, n));
        }
        show();
        System.out.println("The players are ready! Let the battle begin!");
        int i = 0;
        while (list.size() > 1) {
            Creature me = list.get(i);
            System.out.print(me.getName() + ", select one of the following options:\na/A: Attack an oponent\np/P: Pass (go to next player)\nq/Q: Quit the game\n" + me.getName() + ", make your selection: ");
            String s = kb.next().toLowerCase();
            if (s.equals("q")) list.remove(i);
            else if (s.equals("p")) i++;
            else if (s.equals("a")) {
                System.out.print("Which player are you attacking? ");
                String who = kb.next();
                Creature foe = null;
                for (Creature c : list) if (c != me && c.getName().equals(who)) foe = c;
                if (foe == null) { System.out.println("No such player"); continue; }
                foe.setStrength(foe.getStrength() - me.getDamage());
                if (foe.getStrength() == 0) {
                    System.out.println("Sorry " + who + ", but your dead. Thanks for playing!");
                    list.remove(foe);
                }
                i = list.indexOf(me) + 1;
                show();
            }
            if (i >= list.size()) i = 0;
        }
        if (list.size() == 1) System.out.println(list.get(0).getName() + ", you are the only remaining player: You won!");
        System.out.println("Thanks for playing!");
    }
}
