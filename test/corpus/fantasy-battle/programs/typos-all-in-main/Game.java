import java.util.*;
public class Game {
	public static void main(String[] args) {
		Scanner in=new Scanner(System.in);
		ArrayList<Creature> list=new ArrayList<>();
		System.out.println("Welcome to the Fantasy Game\n\t1. Add the game players\n\t2. Players play in turn untill only one is left\nGood luck!\n");
		System.out.println("First, lets add some players:");
		while(true){
			System.out.print("Enter players name ('quit' when no more players):");
			String n=in.next();
			if(n.equalsIgnoreCase("quit")) break;
			System.out.println(n+", which species are you?\n\tb/B: Balrog\n\tc/C: Cyberdemon\n\te/E: Elf\n\th/H: Human");
			String sp=null;
			while(sp==null){
				System.out.print("Select "+n+"'s speices:");
				char ch=in.next().charAt(0);
				if(ch=='b'||ch=='B') sp="Balrog";
				else if(ch=='c'||ch=='C') sp="Cyberdemon";
				else if(ch=='e'||ch=='E') sp="Elf";
				else if(ch=='h'||ch=='H') sp="Human";
				else System.out.println("Thats not a option");
			}
			Creature cr=new Creature();
			cr.init(n,sp,(int)(Math.random()*70)+40,(int)(Math.random()*6)+10);
			list.add(cr);
		}
		System.out.println("\nCurrent Players:\nNAME\t| SPECIES\t| STRENGHT\t| HIT POINTS");
		for(int j=0;j<list.size();j++)
			System.out.println(list.get(j).getName()+"\t| "+list.get(j).getSpecies()+"\t| "+list.get(j).getStrength()+"\t| "+list.get(j).getHitPoints());
		System.out.println("\nThe players are ready! Let the battle begin!");
		while(list.size()>1){
			for(int i=0;i<list.size()&&list.size()>1;i++){
				Creature me=list.get(i);
				System.out.println("\n"+me.getName()+", select one of the folowing options:\n\ta/A: Attack an oponent\n\tp/P: Pass (go to next player)\n\tq/Q: Quit the game");
				System.out.print(me.getName()+", make your selection:");
				char ch=in.next().charAt(0);
				if(ch=='a'||ch=='A'){
					int who=-1;
					while(who<0){
						System.out.print("Which player are you attacking?");
						String t=in.next();
						for(int j=0;j<list.size();j++)
							if(j!=i&&list.get(j).isNamed(t)) who=j;
						if(who<0) System.out.println("You cant attack that player");
					}
					list.get(who).Damage(me.getDamage());
					if(list.get(who).isDead()){
						System.out.println("Sorry "+list.get(who).getName()+", but your dead. Thanks for playing!");
						list.remove(who);
						i=list.indexOf(me);
					}
					System.out.println("\nCurrent Players:\nNAME\t| SPECIES\t| STRENGHT\t| HIT POINTS");
					for(int j=0;j<list.size();j++)
						System.out.println(list.get(j).getName()+"\t| "+list.get(j).getSpecies()+"\t| "+list.get(j).getStrength()+"\t| "+list.get(j).getHitPoints());
				}
				else if(ch=='q'||ch=='Q'){
					System.out.println(me.getName()+" has quit. Thanks for playing!");
					list.remove(i);
					i--;
				}
				else if(ch!='p'&&ch!='P'){
					System.out.println("Thats not a option");
					i--;
				}
			}
		}
		if(list.size()==1)
			System.out.println(list.get(0).getName()+", you are the only remaing player: You won!\nThanks for playing!");
	}
}
